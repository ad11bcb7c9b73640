# What a field may hold already, by value.
name:
  en: [John Doe, Jane Doe, John Smith, Jane Roe, Joe Bloggs, Mary Major, J. Doe]
  zh: [张三, 李四, 王五, 赵六, 王小明, 张先生, 李女士]
given_name:
  en: [John, Jane, Joe, Mary, Richard, Alex]
  zh: [三, 小明, SAN, XIAOMING, 四, SI]
family_name:
  en: [Doe, Smith, Roe, Bloggs, Major, Public]
  zh: [张, 李, 王, ZHANG, LI, WANG]
username:
  en: [johndoe, jane_doe, admin, user123, jdoe42, demo, test_user]
  zh: [zhangsan, admin, lisi88, user001, test, xiaoming_01]
phone:
  en: [555-0100, (202) 555-0143, +1 415 555 0132, 07700 900123, '2025550178', +44 20 7946 0000]
  zh: ['13800138000', 138 0000 0000, 139****0000, '13900000000', 010-12345678, +86 13800000000]
email:
  en: [john@example.com, jane.doe@example.org, hello@example.net, jdoe@mail.example, info@example.com]
  zh: [zhangsan@example.com, lisi@example.org, 12345678@example.com, test@example.net, wang@mail.example]
address:
  en: [123 Main Street, '42 Elm Road, Apt 5', 10 High St, 500 Oak Avenue, 'Suite 200, 1 Park Lane', 'Flat
      3, 8 Mill Road']
  zh: [人民路100号, 幸福小区3栋2单元501, 中山路88号A座, 科技园南路1号, 建设大道20号5楼, 解放街12号]
city:
  en: [New York, London, Springfield, Toronto, Sydney, Chicago, Paris, Seattle, Berlin]
  zh: [北京, 上海, 杭州市, 深圳, 成都, 广州市, 南京, 武汉, 西安]
region:
  en: [California, Texas, Ontario, NY, Kent, Queensland, Florida]
  zh: [浙江省, 广东省 深圳市 南山区, 朝阳区, 江苏省, 四川省/成都市/武侯区, 浦东新区, 湖北]
country:
  en: [United States, United Kingdom, Canada, Australia, Germany, India, France]
  zh: [中国, 中国大陆, 新加坡, 日本, 美国, 马来西亚, 英国]
postcode:
  en: ['10001', '94105', SW1A 1AA, '12345', M5V 2T6, 60601-1234]
  zh: ['100000', '200120', '310000', '518000', '610041']
id_number:
  en: [X12345678, 000-12-3456, AB1234567, QQ123456C, P0000001]
  zh: ['110101199001010000', 3301**********0000, E12345678, '440300200001010000', G00000001]
card:
  en: [4242 4242 4242 4242, '4111111111111111', 5555 5555 5555 4444, '**** **** **** 1234', 4000-0000-0000-0002]
  zh: [6222 0000 0000 0000, '6217000000000000000', '**** **** **** 8888', 6225 8800 0000 0000]
card_expiry:
  en: [12/28, 04 / 27, 09/2029, 01/30, 06/31]
  zh: [12/28, 04/27, 09/2029, 01/30, 06/31]
card_code:
  en: ['123', '000', '737', '1234', '456']
  zh: ['123', '000', '737', '888', '456']
password:
  en: [Secret123, hunter2222, Passw0rd!x, abc12345]
  zh: [abc123456, '12345678', Qwer1234, mima2024x]
code:
  en: ['123456', '8842', X7K2, '904417', a9Fq]
  zh: ['123456', '8842', X7K2, '904417', a9Fq]
coupon:
  en: [SAVE10, WELCOME20, FREESHIP, SUMMER25, GIFT-4821]
  zh: [VIP888, NEW2025, YH8821, SAVE50, A8K2M9]
company:
  en: [Acme Inc., Example Ltd, Sample Trading LLC, Widget Works, Demo Corp]
  zh: [某某科技有限公司, 示例贸易有限公司, 北京某某文化公司, 样例网络工作室, 测试集团]
tax_id:
  en: [GB123456789, 12-3456789, DE999999999, FR00123456789]
  zh: [91110000000000000X, 91330100MA0000000A, 91440300000000001B, '12345678']
url:
  en: ['https://example.com', www.example.org, 'https://example.net/blog', 'http://example.com/feed.xml',
    example.com/me]
  zh: ['https://example.com', www.example.org, 'https://example.net/blog', 'http://example.com/api', example.com/me]
search:
  en: [headphones, running shoes, coffee, laptop, weekend trips, how to reset]
  zh: [蓝牙耳机, 连衣裙, 火锅, 笔记本电脑, 周边游, 新款手机]
title:
  en: [Weekly sync, Groceries, My project, Draft 2, Summer sale, General, Marketing, Blue, Reading list,
    New item, Q3 plan, Home]
  zh: [周会, 购物清单, 我的项目, 测试, 夏季促销, 默认, 市场部, 蓝色, 读书计划, 新建项目, 年度计划, 示例]
text:
  en: [A short overview of the plan for next week., Please get back to me soon., Works well and arrived
      early., 'Still a draft, more to follow.', Call before you come.]
  zh: [这是一段简单的说明文字。, 请尽快处理，谢谢。, 整体不错，下次还会再来。, 内容待补充。, 到了请提前打电话。]
